name: Strangleroot Geist
type: Creature - Spirit
cost: '{G}{G}'
pt: 2/1
keywords: [haste, undying]
