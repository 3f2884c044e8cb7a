from snake.app import main

main(can_quit=False)
