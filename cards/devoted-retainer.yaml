name: Devoted Retainer
type: Creature - Human Samurai
cost: '{W}'
pt: 1/1
abilities:
- {kind: keyword, name: bushido, amount: 1}
