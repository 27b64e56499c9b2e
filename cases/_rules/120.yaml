"120.1a":
  not_covered: "An effect that tries to damage a permanent which has stopped being a creature, without targeting it."
"120.2": {nothing_to_observe: "Introduces the two ways in which damage is dealt."}
