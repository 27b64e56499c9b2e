"400.2": {nothing_to_observe: "Who may see a card is not part of what an engine reports."}
"400.7m": {not_covered: "Stickers, which a position cannot hold."}
"400.9": {not_covered: "An effect that keeps track of a scheme while it is turned face down and up again."}
"400.10": {not_covered: "An effect that puts into the command zone something that is already there."}
"400.11": {nothing_to_observe: "Defines the term."}
"400.6/1": {not_covered: "A way to script where a card goes that one event moves twice."}
