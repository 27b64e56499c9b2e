"608.2": {nothing_to_observe: "an outline of its subrules"}
"608.2m": {not_covered: "a spell that removes itself from the stack before its last instruction"}
"608.2p": {not_covered: "an ability that triggers on a spell or ability resolving"}
"608.3": {nothing_to_observe: "an outline of its subrules"}
"608.3d": {not_covered: "mutate and merged permanents"}
"608.3e": {not_covered: "a permanent spell that resolves while it cannot enter the battlefield"}
