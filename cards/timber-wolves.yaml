name: Timber Wolves
type: Creature - Wolf
cost: '{G}'
pt: 1/1
keywords: [banding]
