"""One file for each keyword. Nothing imports these by name: `cards.keyword_index` finds them."""
