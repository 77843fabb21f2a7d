"""Mail and git. A transport carries files and decides nothing."""
