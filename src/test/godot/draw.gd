extends SceneTree
## Draws each addon of the project between two pictures, at the moments that the command line gives.


func _initialize() -> void:
	await process_frame
	var sides := ["from", "to"].map(func(side): return ImageTexture.create_from_image(Image.load_from_file(ProjectSettings.globalize_path("res://pictures/%s.png" % side))))
	for addon in DirAccess.get_directories_at("res://addons"):
		printerr("ADDON ", addon)
		var transition = load("res://addons/%s/transition.tscn" % addon).instantiate()
		root.add_child(transition)
		transition.set_pictures(sides[0], sides[1])
		for moment in OS.get_cmdline_user_args():
			transition.seek(float(moment))
			await RenderingServer.frame_post_draw
			root.get_texture().get_image().save_png("res://pictures/%s-%s.png" % [addon, moment])
		transition.free()
	quit()
