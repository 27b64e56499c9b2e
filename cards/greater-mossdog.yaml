name: Greater Mossdog
type: Creature - Plant Dog
cost: '{3}{G}'
pt: 3/3
abilities:
- {kind: keyword, name: dredge, amount: 3}
