"""Reading Java tests, and running as much of each as it takes to list its calls to XMage's harness."""
