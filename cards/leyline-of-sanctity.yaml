name: Leyline of Sanctity
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- {kind: rule, rule: has_keyword, what: you, word: hexproof}
