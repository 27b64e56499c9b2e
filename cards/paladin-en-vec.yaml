name: Paladin en-Vec
type: Creature - Human Knight
cost: '{1}{W}{W}'
pt: 2/2
keywords: [first strike, protection from black, protection from red]
