name: Mirran Crusader
type: Creature - Human Knight
cost: '{1}{W}{W}'
pt: 2/2
keywords: [double strike, protection from black, protection from green]
