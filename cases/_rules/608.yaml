"608.2": {nothing_to_observe: "an outline of its subrules"}
"608.2p": {not_covered: "an ability that triggers on a spell or ability resolving"}
"608.3": {nothing_to_observe: "an outline of its subrules"}
