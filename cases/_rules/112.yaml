"112.2a": {not_covered: "An effect that asks who owns a copy of a card."}
"112.3": {nothing_to_observe: "Defines a term that other rules use."}
