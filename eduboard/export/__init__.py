"""What leaves the screen: the printed kit, replay pages, posters, QR codes and notebooks."""
