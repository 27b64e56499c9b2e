"116.2": {nothing_to_observe: "Introduces the rules that follow."}
"116.2d": {not_covered: "A card that lets a player pay to ignore its effect, as Leonin Arbiter does."}
"116.2e": {not_covered: "Circling Vultures, which the oracle does not play."}
