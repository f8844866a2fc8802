extends SubViewport
## A second view of all that lies under a transition: the same worlds, camera and lower canvas layers.

var _transition: CanvasLayer
var _layers: Array[CanvasLayer] = []


func _init(transition: CanvasLayer) -> void:
	_transition = transition
	var screen := transition.get_viewport()
	world_2d = screen.find_world_2d()
	size_2d_override_stretch = true
	for property in ["msaa_2d", "msaa_3d", "canvas_item_default_texture_filter", "canvas_cull_mask"]:
		set(property, screen.get(property))


func _ready() -> void:
	_transition.get_viewport().find_children("*", "CanvasLayer", true, false).map(_attach)
	get_tree().node_added.connect(_attach)


## Has it drawn once, in the coming frame.
func draw(pixels: Vector2i) -> void:
	var screen := _transition.get_viewport()
	size = pixels
	size_2d_override = screen.get_visible_rect().size
	canvas_transform = screen.canvas_transform
	render_target_update_mode = UPDATE_ONCE
	var camera := screen.get_camera_3d()
	RenderingServer.viewport_attach_camera(get_viewport_rid(), camera.get_camera_rid() if camera else RID())
	for layer in _layers:
		if is_instance_valid(layer):
			RenderingServer.viewport_set_canvas_transform(get_viewport_rid(), layer.get_canvas(), layer.get_final_transform())


func _attach(node: Node) -> void:
	if node is CanvasLayer and node.get_viewport() == _transition.get_viewport() and node.layer < _transition.layer and node not in _layers:
		RenderingServer.viewport_attach_canvas(get_viewport_rid(), node.get_canvas())
		RenderingServer.viewport_set_canvas_stacking(get_viewport_rid(), node.get_canvas(), node.layer, node.get_index())
		_layers.append(node)
