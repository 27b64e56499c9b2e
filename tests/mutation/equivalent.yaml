- why: The oracle uses `is` only on players, objects, effects and types, which compare by identity.
  operators: [ReplaceComparisonOperator_Is_Eq, ReplaceComparisonOperator_IsNot_NotEq]
