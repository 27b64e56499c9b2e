name: Benalish Cavalry
type: Creature - Human Knight
cost: '{1}{W}'
pt: 2/2
keywords: [flanking]
