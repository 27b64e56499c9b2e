"309.1": {nothing_to_observe: "Introduces the rules that follow."}
"309.2":
  nothing_to_observe: "Engines differ on whether they show a dungeon as a card, so a case states only the designations."
"309.2b":
  nothing_to_observe: "Engines differ on whether they show a dungeon as a card, so a case states only the designations."
"309.2c":
  nothing_to_observe: "Engines differ on whether they show a dungeon as a card, so a case states only the designations."
"309.2d":
  nothing_to_observe: "Engines differ on whether they show a dungeon as a card, so a case states only the designations."
"309.4": {nothing_to_observe: "Introduces the rules that follow."}
"309.4b": {nothing_to_observe: "The names of rooms do nothing."}
