"500.10a":
  not_covered: "an effect giving its controller an extra step that resolves in another player's turn"
"500.12": {nothing_to_observe: "no observation can be taken between two steps"}
