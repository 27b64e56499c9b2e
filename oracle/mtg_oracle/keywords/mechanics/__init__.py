"""What brings words and rules of its own but is no keyword: layouts and designations (709 to 731)."""
