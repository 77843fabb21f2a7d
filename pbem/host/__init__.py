"""What spares a host work: scheduled syncs, notifications, rematches and a proved mailbox."""
