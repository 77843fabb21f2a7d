"""Playing by mail: by hand with no password, or through a mailbox; and guests."""
