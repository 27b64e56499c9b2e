"506.2b": {not_covered: "Needs teams that share a turn, which a position cannot describe."}
"506.3f": {not_covered: "Needs an effect that puts a battle into combat while it is also a creature."}
"506.3g": {not_covered: "Needs an effect that makes a battle on the battlefield attack or block."}
"506.6": {not_covered: "Needs a card that asks whether a creature had to attack; the only one also goads."}
