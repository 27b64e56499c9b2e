"701.1": {nothing_to_observe: "Says what a keyword action is."}
"701.7c": {nothing_to_observe: "Is about the wording of old cards."}
"701.9c": {not_covered: "An effect that puts a discarded card into a hidden zone, during a cost."}
"701.12e": {not_covered: "An exchange of an attached card, other than by aura swap."}
"701.12h": {not_covered: "The one card that exchanges text boxes."}
"701.17d": {not_covered: "A replacement that makes one milled card several."}
"701.18c": {nothing_to_observe: "Says what a word means."}
"701.18d": {nothing_to_observe: "Is about the wording of old cards."}
"701.18e": {nothing_to_observe: "Is about the wording of old cards."}
"701.20d": {nothing_to_observe: "What players know is no part of what an engine reports."}
"701.20e": {nothing_to_observe: "What players know is no part of what an engine reports."}
"701.22c": {nothing_to_observe: "Each library is its owner's, so the order of the scries leaves no trace."}
"701.23e": {nothing_to_observe: "What players know is no part of what an engine reports."}
"701.25b": {not_covered: "An effect that adds to the cards that a surveil looks at."}
"701.27g": {not_covered: "A card that refers to transformed permanents."}
"701.28f": {not_covered: "An effect that forbids transforming."}
"701.32c": {not_covered: "An effect that sets several schemes in motion."}
"701.34b": {not_covered: "Two-Headed Giant."}
"701.38c": {not_covered: "A card that refers to voting, beside a choice that is no vote."}
"701.38d": {not_covered: "An effect that gives a player more votes."}
"701.40f": {not_covered: "An effect that keeps a face-down card from entering."}
"701.40h": {nothing_to_observe: "Points to other rules."}
"701.43c": {not_covered: "An effect that would exert what has left the battlefield."}
"701.47b": {not_covered: "An ability that triggers on amassing."}
"701.47d": {nothing_to_observe: "Is about the wording of old cards."}
"701.55c": {not_covered: "An effect that has a villainous choice faced again."}
"701.57c": {not_covered: "A card that refers to the discovered card."}
"701.58f": {not_covered: "An effect that keeps a face-down card from entering."}
"701.58h": {nothing_to_observe: "Points to other rules."}
