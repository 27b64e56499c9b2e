"110.1": {nothing_to_observe: "Defines a term that other rules use."}
"110.2b": {not_covered: "An effect that gains control of a permanent spell."}
"110.3": {nothing_to_observe: "Defines a term that other rules use."}
"110.4b": {nothing_to_observe: "Defines a term that other rules use."}
"110.5d": {not_covered: "A way to expect the status of a card that is not on the battlefield."}
