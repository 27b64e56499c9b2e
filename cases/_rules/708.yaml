"708.1": {nothing_to_observe: "Introduces the rules that follow."}
"708.2b":
  nothing_to_observe: "With no other characteristics listed, a second turning down could change nothing."
"708.5": {nothing_to_observe: "What a player may look at is no part of what an engine reports."}
"708.6": {nothing_to_observe: "How players handle the cards is no part of what an engine reports."}
"708.9": {nothing_to_observe: "What a player may look at is no part of what an engine reports."}
"708.12": {not_covered: "An effect that reveals a face-down permanent and asks what it is."}
