name: Jackal Familiar
type: Creature - Jackal
cost: '{R}'
pt: 2/2
abilities:
- {kind: rule, rule: cant_attack_alone}
- {kind: rule, rule: cant_block_alone}
