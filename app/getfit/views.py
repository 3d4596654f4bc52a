from ..web.site import Game

game = Game("getfit", "GetFit", "Chart your steps and see how often you reach your goal.")
