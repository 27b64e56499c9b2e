"508.1e": {not_covered: "Needs banding, and a way for a script to declare a band."}
"508.3": {nothing_to_observe: "Introduces the kinds of attack trigger in its subrules."}
"508.4b": {not_covered: "Needs an effect that makes a creature on the battlefield attack a defender that has left."}
"508.7d": {not_covered: "Needs a multiplayer game with one chosen defender; in a case every opponent defends."}
"508.7e": {not_covered: "Needs a limited range of influence, which a position cannot describe."}
