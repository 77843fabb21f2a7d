"""The user's mailbox: its settings, IMAP and SMTP."""
