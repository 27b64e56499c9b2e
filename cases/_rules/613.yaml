"613.7i": {not_covered: "Vanguard cards, which a position cannot hold."}
"613.7j": {not_covered: "Conspiracy cards, which a position cannot hold."}
"613.7k": {not_covered: "Stickers, which a position cannot hold."}
