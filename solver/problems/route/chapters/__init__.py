"""Chapters 9 and 10: route as the same trick again, and as a search over states."""
