name: Cystbearer
type: Creature - Phyrexian Beast
cost: '{2}{G}'
pt: 2/3
keywords: [infect]
