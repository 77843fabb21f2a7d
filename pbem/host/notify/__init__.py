"""Notifications to chats and phones, through apprise."""
