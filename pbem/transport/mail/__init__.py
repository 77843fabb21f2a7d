"""Mail: finding documents in whatever was sent or saved, and IMAP and SMTP."""
