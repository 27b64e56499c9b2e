name: Woodland Changeling
type: Creature - Shapeshifter
cost: '{1}{G}'
pt: 2/2
keywords: [changeling]
