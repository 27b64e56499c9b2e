name: Moss Kami
type: Creature - Spirit
cost: '{5}{G}'
pt: 5/5
keywords: [trample]
