"""Reading a user's card file: its bytes, their records, the cards that those make, and the index of them."""
