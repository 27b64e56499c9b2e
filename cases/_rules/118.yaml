"118.7d": {not_covered: "A reduction by more colorless mana than a cost has."}
"118.7e": {not_covered: "A cost reduction by a hybrid, Phyrexian or snow symbol."}
"118.7f": {not_covered: "A cost reduction by a hybrid, Phyrexian or snow symbol."}
"118.7g": {not_covered: "A cost reduction by a hybrid, Phyrexian or snow symbol."}
"118.8c": {not_covered: "An order to cast a spell whose additional cost needs hidden cards."}
"118.12b": {not_covered: "An optional search whose failure still counts as having searched."}
"118.13": {nothing_to_observe: "Introduces the rules that follow."}
