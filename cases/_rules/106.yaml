"106.1": {nothing_to_observe: "Defines a term that other rules use."}
"106.1a": {nothing_to_observe: "Defines a term that other rules use."}
"106.2": {nothing_to_observe: "Defines a term that other rules use."}
"106.4a": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"106.4b": {nothing_to_observe: "Is about what players see or say, which an engine does not report."}
"106.6a": {not_covered: "An effect that changes what a permanent makes when it is tapped for mana."}
"106.8": {not_covered: "An effect that adds mana by a mana cost's symbols, as Elemental Resonance does."}
"106.9": {not_covered: "An effect that adds mana by a mana cost's symbols, as Elemental Resonance does."}
"106.10": {not_covered: "An effect that adds mana by a mana cost's symbols, as Elemental Resonance does."}
"106.11": {not_covered: "An effect that adds mana by a mana cost's symbols, as Elemental Resonance does."}
"106.12b": {not_covered: "An effect that changes what a permanent makes when it is tapped for mana."}
"106.13": {not_covered: "Drain Power, which the oracle does not play."}
