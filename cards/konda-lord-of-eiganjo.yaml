name: Konda, Lord of Eiganjo
type: Legendary Creature - Human Samurai
cost: '{5}{W}{W}'
pt: 3/3
keywords: [vigilance, indestructible]
abilities:
- {kind: keyword, name: bushido, amount: 5}
