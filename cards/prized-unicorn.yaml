name: Prized Unicorn
type: Creature - Unicorn
cost: '{3}{G}'
pt: 2/2
abilities:
- {kind: rule, rule: all_must_block}
