"120.2": {nothing_to_observe: "Introduces the two ways in which damage is dealt."}
