"""What a mail says, and the message that carries it."""
