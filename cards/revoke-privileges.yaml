name: Revoke Privileges
type: Enchantment - Aura
cost: '{2}{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- {kind: rule, rule: cant_attack, what: host}
- {kind: rule, rule: cant_block, what: host}
- {kind: rule, rule: cant_crew, what: host}
