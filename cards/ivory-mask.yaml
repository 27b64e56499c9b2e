name: Ivory Mask
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- {kind: rule, rule: has_keyword, what: you, word: shroud}
