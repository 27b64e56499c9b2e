"104.2": {nothing_to_observe: "Introduces the ways to win."}
"104.2d": {not_covered: "A position would have to seat Emperor teams."}
"104.3": {nothing_to_observe: "Introduces the ways to lose."}
"104.3f": {not_covered: "It would take one event that makes a player both win and lose; we found no cards that do."}
"104.3i": {not_covered: "A position would have to seat Emperor teams."}
"104.3k": {nothing_to_observe: "A judge's penalty comes from outside the game."}
"104.4": {nothing_to_observe: "Introduces the ways to draw."}
"104.4h": {not_covered: "A position would have to seat Emperor teams."}
"104.4i": {nothing_to_observe: "A tournament agreement is made outside the game."}
"104.6": {not_covered: "A script would have to start a game: shuffles, opening hands and mulligans."}
