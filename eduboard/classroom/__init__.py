"""What a teacher prints, hands out and gets back."""
