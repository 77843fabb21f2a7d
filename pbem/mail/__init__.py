"""Playing and refereeing by mail: by hand, or through a mailbox."""
