name: Ambitious Aetherborn
type: Creature - Aetherborn Artificer
cost: '{4}{B}'
pt: 4/3
abilities:
- {kind: keyword, name: fabricate, amount: 1}
